function love.conf(config)
  config.window.title = "Footwork in LÖVE"
  config.window.width, config.window.height = 640, 320
  config.modules.audio, config.modules.sound = false, false
end
