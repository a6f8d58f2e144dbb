# shellcheck shell=bash
write_model my_mod/art/Knight.glb Idle Walking_A Dodge_Forward
write_model my_mod/art/fir.gltf
write_model my_mod/art/wall.glb
under 'kits:
  walled:
    extends: crypt
    pieces:' 6 yaml 'role: straight' | put my_mod/kit.yaml
# The page shows an edited draft.
run sh 'cairn rig'
rm my_mod/knight.yaml

write_model broken/art/knight.glb Idle Attack Pose
write_model broken/art/fir.gltf
says knigt "$(
    faults_of broken <<END | sed 's|broken/|my_mod/|g'
models: {squire: {file: art/knigt.glb}, knight: {file: art/knight.glb}}
rigs: {knight: {height: 1.8, moves: {swing: Atack}}}
END
)"
