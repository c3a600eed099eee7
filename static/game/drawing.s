; Draws the fighters and the big letters. Sprites are drawn from the front to the back, and the
; PPU shows eight to a line, so what matters least comes last.

.rodata

bodies: .byte TILE_EMBER, TILE_AZURE

; By state. A falling fighter has its face drawn on.
faces: .byte TILE_FACE_CALM, TILE_FACE_FIERCE, TILE_FACE_SHUT, TILE_FACE_DIZZY, 0, TILE_FACE_HAPPY

; Where the face sits on the body, by direction.
face_x: .byte 6, 6, 4, 2, 2, 2, 4, 6
face_y: .byte 4, 5, 5, 5, 4, 2, 2, 2

bob_heights: .byte 0, 0, 1, 1, 2, 2, 1, 1
hop_heights: .byte 0, 4, 7, 9, 10, 9, 7, 4

guard_x:     .lobytes -3, 11, -3, 11
guard_y:     .lobytes -3, -3, 11, 11
guard_flips: .byte 0, FLIP_X, FLIP_Y, FLIP_X | FLIP_Y

.code

draw_action:
  ldx #0                        ; the lower fighter is in front
  lda position + Y_AXIS
  cmp position + Y_AXIS + 1
  bcs :+
  inx
: jsr draw_fighter
  jsr rival
  tax
  jsr draw_fighter
  jsr draw_star
  jsr draw_particles
  ldx #0
  jsr draw_shadow
  inx
draw_shadow:
  lda state, x
  cmp #FALLING
  beq @done
  lda teeter, x
  bne @done
  jsr locate_fighter
  inc sprite_y
  lda #TILE_SHADOW
  ldy #2
  jmp draw_square
@done:
  rts

; Lifts sprite_y by a gentle wave at time A.
bob:
  lsr
  lsr
  and #7
  tay
  lda sprite_y
  sec
  sbc bob_heights, y
  sta sprite_y
  rts

; Sets the sprite position to the top left of fighter X at rest, and the palette to its own.
locate_fighter:
  stx sprite_attributes
  lda position, x
  sec
  sbc #8
  sta sprite_x
  lda position + Y_AXIS, x
  sbc #9                        ; sprites show one line below their y
  sta sprite_y
  rts

; The same, but where it hovers or hops.
locate_body:
  jsr locate_fighter
  lda state, x
  cmp #CHEERING
  beq :+
  dec sprite_y
  lda frame
  jmp bob
: lda frame
  lsr
  lsr
  and #7
  tay
  lda sprite_y
  sec
  sbc hop_heights, y
  sta sprite_y
  rts

; Moves the sprite position by (A, Y).
offset_sprite:
  clc
  adc sprite_x
  sta sprite_x
  tya
  clc
  adc sprite_y
  sta sprite_y
  rts

draw_fighter:
  lda state, x
  cmp #FALLING
  beq draw_fall
  jsr draw_face
  jsr locate_body
  lda star_power, x
  and #2
  beq :+
  lda #PALETTE_FLASH
  sta sprite_attributes
: lda bodies, x
  ldy #2
  jsr draw_square
  lda state, x
  cmp #GUARDING
  beq draw_guard
  rts

draw_face:
  jsr locate_body
  ldy state, x
  lda faces, y
  ldy teeter, x
  beq :+
  lda #TILE_FACE_SCARED
: sta sprite_tile
  ldy facing, x
  lda face_x, y
  pha
  lda face_y, y
  tay
  pla
  jsr offset_sprite
  jmp draw_sprite

; The fighter shrinks as it drops away.
draw_fall:
  jsr locate_fighter
  lda #FALL_FRAMES
  sec
  sbc state_timer, x
  lsr
  lsr
  tay
  lda #0
  jsr offset_sprite
  lda state_timer, x
  beq @done
  cmp #FALL_FRAMES / 2
  bcc :+
  lda #TILE_FALLING
  ldy #2
  jmp draw_square
: ldy #TILE_SPECK
  cmp #FALL_FRAMES / 5
  bcs :+
  ldy #TILE_SPARK + 1
: sty sprite_tile
  lda #4
  tay
  jsr offset_sprite
  jmp draw_sprite
@done:
  rts

draw_guard:
  lda #TILE_GUARD
  sta sprite_tile
  lda #3
  sta counter
@quarter:
  jsr locate_body
  ldy counter
  txa
  ora guard_flips, y
  sta sprite_attributes
  lda guard_x, y
  pha
  lda guard_y, y
  tay
  pla
  jsr offset_sprite
  jsr draw_sprite
  dec counter
  bpl @quarter
  rts

; Draws the big letter at tile A and then a big O: both of the game's words end in one.
draw_big_word:
  ldx #CENTRE_X - 24
  jsr draw_big_letter
  lda #TILE_BIG_O
  ldx #CENTRE_X
; Draws the big letter at tile A, with its left edge at X.
draw_big_letter:
  stx sprite_x
  ldy #72
  sty sprite_y
  ldy #PALETTE_GOLD
  sty sprite_attributes
  ldy #3
  jmp draw_square
