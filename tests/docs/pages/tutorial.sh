# shellcheck shell=bash
tested_by tests/project/test_tutorial_page.sh
