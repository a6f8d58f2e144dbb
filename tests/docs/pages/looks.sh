# shellcheck shell=bash
under 'models:
  my_shelves:
    parts:' 6 yaml 'books:' | put my_mod/shelves.yaml
