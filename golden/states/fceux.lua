-- Plays a game in FCEUX for compare.py, which sets these variables.
local input, later, out = os.getenv("INPUT"), tonumber(os.getenv("LATER")), os.getenv("OUT")

local function write(extension, content)
  local file = io.open(out .. extension, "wb")
  file:write(content)
  file:close()
end

emu.speedmode("nothrottle")
for line in io.lines(input) do
  local pad = {}
  for bit, name in ipairs({ "A", "B", "select", "start", "up", "down", "left", "right" }) do
    pad[name] = math.floor(tonumber(line, 16) / 2 ^ (bit - 1)) % 2 == 1
  end
  joypad.set(1, pad)
  emu.frameadvance()
end
local state = savestate.create(out .. ".state")
savestate.save(state)
savestate.persist(state)
for _ = 1, later do
  emu.frameadvance()
end
write(".ram", memory.readbyterange(0, 2048))
write(".gd", gui.gdscreenshot(true))
emu.exit()
emu.frameadvance()
