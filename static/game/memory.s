; Every variable. A pair of bytes holds Ember's value, then Azure's.

; A fighter's vectors take four bytes: both x values, then both y values. So an "axis" index is
; the fighter's number, plus Y_AXIS for y, and one routine serves either axis of either fighter.
Y_AXIS = 2

PARTICLES   = 12
MAX_BUMPERS = 4

.macro point variable, address
  lda #<(address)
  sta variable
  lda #>(address)
  sta variable + 1
.endmacro

.zeropage

scene:             .res 2       ; the routine that runs each frame
phase:             .res 2       ; the part of a round that the match scene runs
scene_timer:       .res 1
frame:             .res 1
random_state:      .res 2

; Scratch space, which any call may overwrite.
pointer:           .res 2
scratch:           .res 2
factors:           .res 2
product_sign:      .res 1
; Scratch space that only the outermost loop of a job uses.
counter:           .res 1
candidate:         .res 1

frame_ready:       .res 1       ; set by the main loop, cleared by the NMI
queue_length:      .res 1
shake:             .res 1
sprite_cursor:     .res 1
sprite_x:          .res 1
sprite_y:          .res 1
sprite_tile:       .res 1
sprite_attributes: .res 1
message:           .res 2
scoreboard_turn:   .res 1

held:              .res 2
pressed:           .res 2
human_timer:       .res 2       ; the computer has this fighter while it is zero

position:          .res 4       ; of the fighter's centre, in pixels
position_fraction: .res 4
velocity:          .res 4       ; signed, in pixels a frame
velocity_fraction: .res 4
state:             .res 2
state_timer:       .res 2
facing:            .res 2
steering:          .res 2       ; the direction pad, from a player or the computer
wish:              .res 2       ; A or B, pressed lately and not yet acted on
wish_timer:        .res 2
energy:            .res 2
damage:            .res 2       ; hard hits taken this round
star_power:        .res 2
teeter:            .res 2       ; frames spent over the void
ground:            .res 2       ; the kind of cell underneath
wins:              .res 2
think_timer:       .res 2

delta_x:           .res 1
delta_y:           .res 1
unit_x:            .res 1       ; a direction, in which 127 stands for 1
unit_y:            .res 1
strength:          .res 1
closing_speed:     .res 1
stance:            .res 2       ; what each fighter was doing as they met
freeze:            .res 1       ; frames for which a hard hit stops the action

level:             .res 1
paused:            .res 1
winner:            .res 1
arena_number:      .res 1
arena:             .res 2
cell:              .res 1
cell_look:         .res 1
safe_radius:       .res 1
collapse_timer:    .res 1
collapse_cursor:   .res 1
bumper_count:      .res 1
bumper_cells:      .res MAX_BUMPERS
star_cell:         .res 1       ; zero while there is no star
star_timer:        .res 1
next_particle:     .res 1
particle_palette:  .res 1

melody:            .res 2
bass:              .res 2
song:              .res 1
song_step:         .res 1
step_timer:        .res 1
drum_silence:      .res 1       ; frames for which an effect owns the noise channel

.bss

sprites:           .res 256     ; first, because OAM DMA copies a whole page
cells:             .res 256     ; the floor: row * 16 + column, 16 pixels a side
queue:             .res 128
attribute_copy:    .res 64
line:              .res LINE_LENGTH
particle_x:        .res PARTICLES
particle_y:        .res PARTICLES
particle_heading:  .res PARTICLES
particle_life:     .res PARTICLES
particle_colours:  .res PARTICLES
