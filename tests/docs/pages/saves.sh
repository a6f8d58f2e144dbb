# shellcheck shell=bash
put my_mod/diary.lua <<END
cairn.system {
  name = "diary",
  order = cairn.order.ability,
  state = {
    deeds = { type = "list", of = { type = "struct", fields = { count = "float" } } },
    mood = { type = "enum", choices = { "calm", "angry" } },
  },
}
END
