# shellcheck shell=bash
mkdir my_mod/fonts
cp "$(find /usr/share/fonts -name DejaVuSerif.ttf -print -quit)" my_mod/fonts/garamond.ttf
as_game hint.roll
