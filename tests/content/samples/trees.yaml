# Most of Thornwick runs the standard `hunter` tree, and differs only by its keys in creatures.yaml.
trees:
  # A wolf howls, goes round and round, and darts in. It gives no warning to one who turns and runs.
  wolf:
    extends: hunter
    branches:
      harry:
        instead_of: melee
        node:
          reactive_selector:
            - id: hamstring
              cooldown: 3
              do:
                sequence:
                  - foe_runs
                  - {time_limit: 3, do: {chase: {within: 1.2}}}
                  - strike
            - sequence:
                - chase: {within: 4.5}
                - {id: circle, circle: {radius: 3.5, seconds: 2.6, spread: 0.7}}
                - subtree: {tree: melee, with: {wind_up: $wind_up, rest: $rest}}
