# shellcheck shell=bash
sample yaml '# game.yaml' | put my_game/game.yaml
sample yaml 'd: {extends' | put my_game/diamond.yaml
put my_game/nimble.yaml <<<'presets: {nimble: {abstract: true, systems: {flinch: }}}'
sample yaml 'only_with' | put frost/patches.yaml
sample yaml '# mod.yaml' | sed 's/\[thornwick,/[my_game,/' | put frost/mod.yaml
put winter/mod.yaml <<<'{id: winter, version: 1.2}'
is_sound --game my_game --mod frost --mod winter
