# shellcheck shell=bash
put my_mod/cellar.yaml <<<'levels: {cellar: {extends: halls}}'
