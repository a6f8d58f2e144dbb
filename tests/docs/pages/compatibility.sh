# shellcheck shell=bash disable=SC2154
# Both samples speak of a release that is yet to come, so their numbers cannot be this program's.
without_numbers() {
    sed -E 's/[0-9]+(\.[0-9]+)*/0/g'
}

need=$(sample yaml 'cairn:')
put later/mod.yaml <<<$'id: later\nversion: 1.0.0\ncairn: 99.0'
shown=$(cut -d '"' -f 2 <<<"$need" | without_numbers)
output=$(cairn check --mod later 2>&1) || true
[[ $need == 'cairn: '* && $(without_numbers <<<"$output") == *"$shown"* ]] || fail '' "a later mod draws:" "$output"

# tests/released draws this warning. Here, each run of words between its numbers must be in the source.
sample text 'first differs' | sed -E 's/.*warning: //; s/ ?[0-9]+(\.[0-9]+)* ?/\n/g' | while IFS= read -r words; do
    grep -rqF -- "$words" "$project/src/cli" || fail '' "the program never says: $words"
done
