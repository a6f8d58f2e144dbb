# shellcheck shell=bash
in_handler noise
