# shellcheck shell=bash disable=SC2154
# Thornwick has an acrobat of its own.
sample yaml 'acrobat:' | sed 's/^  acrobat:/  my_acrobat:/' | put my_mod/acrobat.yaml
write_model Knight.glb Idle
cp "$project/tests/limits/sample/meadow.tsx" desert.tsx
