# shellcheck shell=bash
sample comment 'cues:' | put my_mod/cues.yaml
sample comment 'translations:' | put my_mod/texts.yaml
put my_mod/presumed.yaml <<END
particles: {fur: {extends: sparks}}
cues: {anything_dies: {event: died, shake: 0.1}}
END
