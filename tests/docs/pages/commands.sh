# shellcheck shell=bash
put my_game/game.yaml <<END
id: my_game
presets:
  creature:
    systems:
      helth: {max: 20}
      dodge: {move: rol}
END
run console 'cairn check'

sed -i 's/helth/health/; s/dodge:.*/collider:/' my_game/game.yaml
put my_game/game.yaml <<END
  giant:
    extends: creature
    systems:
      health: {max: {times: 1.5}}
END
put hardy/mod.yaml <<END
id: hardy
version: 1.0.0
patches:
  creature:
    systems: {health: {max: {plus: 10}}}
END
shows json giant "$(cairn show giant --game my_game --mod hardy --json)"

# This one is an editor's setting. It must name the file that the page writes.
run sh 'cairn schema'
test -s "my_mod/$(sample json yaml.schemas | cut -d '"' -f 4)"
