# shellcheck shell=bash disable=SC2154
cp "$project/tests/limits/sample/meadow.tsx" desert.tsx

# No seed of the forest fails, and every seed of this set does.
put odd.tsx <<END
<tileset name="odd" tilewidth="8" tileheight="8" tilecount="1" columns="1">
 <wangsets><wangset name="odd" type="edge" tile="-1">
  <wangcolor name="a" color="#ff0000" tile="-1" probability="1"/>
  <wangcolor name="b" color="#00ff00" tile="-1" probability="1"/>
  <wangtile tileid="0" wangid="1,0,1,0,2,0,1,0"/>
 </wangset></wangsets>
</tileset>
END
reports() {
    cairn gen forest --seeds 1..2 --size 8x8 --json
    cairn gen --tileset odd.tsx --seeds 1..2 --size 4x4 --json
}
has_keys first_seed reports
has_keys corners cairn gen --tileset "$project/tests/fuzz/inputs/tiled/accepted/shore.tsx" --size 4x4 --json
has_keys closes_loop cairn gen halls --json
