# shellcheck shell=bash
tested_by tests/project/test_modding_page.sh
