; Sparks and trails. A new particle replaces the oldest.

PARTICLE_FRAMES = 15
STILL           = 8             ; a heading beyond the eight directions

.rodata

particle_step_x: .lobytes 3, 2, 0, -2, -3, -2, 0, 2, 0
particle_step_y: .lobytes 0, 2, 3, 2, 0, -2, -3, -2, 0

.code

; Adds a particle in particle_palette at (A, Y), and leaves its number in Y. Keeps X.
add_still_particle:
  sty scratch
  ldy next_particle
  dey
  bpl :+
  ldy #PARTICLES - 1
: sty next_particle
  sec
  sbc #4
  sta particle_x, y
  lda scratch
  sbc #4
  sta particle_y, y
  lda particle_palette
  sta particle_colours, y
  lda #PARTICLE_FRAMES
  sta particle_life, y
  lda #STILL
  sta particle_heading, y
  rts

; Throws a ring of sparks from (A, Y). Keeps X.
add_burst:
  sta pointer
  sty pointer + 1
  lda #7
  sta scratch + 1
: lda pointer
  ldy pointer + 1
  jsr add_still_particle
  lda scratch + 1
  sta particle_heading, y
  dec scratch + 1
  bpl :-
  rts

clear_particles:
  lda #0
  ldx #PARTICLES - 1
: sta particle_life, x
  dex
  bpl :-
  rts

move_particles:
  ldx #PARTICLES - 1
@particle:
  lda particle_life, x
  beq @next
  dec particle_life, x
  ldy particle_heading, x
  lda particle_y, x
  clc
  adc particle_step_y, y
  sta particle_y, x
  lda particle_x, x
  clc
  adc particle_step_x, y
  sta particle_x, x
  cmp #250
  bcc @next
  lda #0                        ; it would come back on the other side
  sta particle_life, x
@next:
  dex
  bpl @particle
  rts

draw_particles:
  ldx #PARTICLES - 1
@particle:
  lda particle_life, x
  beq @next
  lsr
  lsr
  clc
  adc #TILE_SPARK
  sta sprite_tile
  lda particle_x, x
  sta sprite_x
  lda particle_y, x
  sta sprite_y
  lda particle_colours, x
  sta sprite_attributes
  jsr draw_sprite
@next:
  dex
  bpl @particle
  rts
