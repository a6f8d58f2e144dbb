for name, value in pairs(_G) do
  print("name lua_global " .. name)
  if type(value) == "table" and value ~= _G then
    for member in pairs(value) do
      print("lua global " .. name .. "." .. member)
    end
  end
end

for stage, order in pairs(cairn.order) do
  print("lua global cairn.order." .. stage .. " = " .. order)
end
