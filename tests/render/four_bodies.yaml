# One preset on four outside characters. The test copies their files beside this one.
models:
  knight:
    file: Knight.glb
    shade: 0.65
    hide: [1H_Sword_Offhand, Badge_Shield, Rectangle_Shield, Round_Shield, Spike_Shield, 1H_Sword, 2H_Sword]
  greenman: {file: greenman.glb, shade: 0.65}
  soldier: {file: character-soldier.glb, shade: 0.65}
  fox: {file: Fox.gltf, shade: 0.65}
  blade: {file: sword_1handed.gltf}

rigs:
  blade: {height: 1, turn: [0, 0, -90]}
  knight:
    height: 1.8
    upper_body: spine
    sockets: {right_hand: {bone: handslot.r}}
    moves: {idle: Idle, walk: Walking_A, run: Running_A, roll: Dodge_Forward, stagger: Hit_A, die: Death_A,
            swing: 1H_Melee_Attack_Slice_Diagonal, guard: Blocking, reload: T-Pose}
    strikes: {swing: 0.42}
  greenman:
    height: 1.5
    sockets: {right_hand: {bone: socket_hand_R, turn: [0, 0, 90]}} # Its clips tip this socket forward.
    moves: {idle: 1_idle, walk: 2_move, swing: 3_attack}
  soldier:
    height: 1.6
    upper_body: torso
    sockets: {right_hand: {bone: arm-right, position: [0.05, 0, 0.42]}}
    moves: {run: sprint, swing: attack-melee-right, guard: holding-right}
  fox:
    height: 0.9
    sockets: {right_hand: {bone: b_RightHand_08, turn: [0, 0, 20]}}
    moves: {idle: Survey, walk: Walk, run: Run}

presets:
  knight: {extends: duelist, systems: {body: {model: knight}}}
  greenman: {extends: duelist, systems: {body: {model: greenman}}}
  soldier: {extends: duelist, systems: {body: {model: soldier}}}
  fox: {extends: duelist, systems: {body: {model: fox}}}
