# shellcheck shell=bash
meets lookout '{event: damage, to: hero, with: {amount: 1}}'
