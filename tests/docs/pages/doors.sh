# shellcheck shell=bash
meets bell_pull '{event: operate, to: hero, with: {verb: pull, actor: hero}}'
