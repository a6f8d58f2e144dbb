# shellcheck shell=bash
in_handler go_to 'local hound = self.entity'
