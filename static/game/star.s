; The star. Taking it refills a fighter's energy, and the next dash that lands hits harder and
; breaks a guard.

STAR_DELAY = 200                ; frames without a star
STAR_REACH = 13
STAR_POWER = 240                ; in pairs of frames

.code

remove_star:
  lda #0
  sta star_cell
  lda #STAR_DELAY
  sta star_timer
  rts

update_star:
  ldy star_cell
  beq place_star
  lda cells, y
  beq remove_star
  lda frame                     ; the fighters take turns, so that neither always wins a tie
  and #1
  tax
  jsr measure_to_star
  cmp #STAR_REACH
  bcs @done
  lda #STAR_POWER
  sta star_power, x
  lda #FULL_ENERGY
  sta energy, x
  lda #SOUND_STAR
  jsr play_effect
  jmp remove_star
@done:
  rts

; Tries one random cell a frame, until it finds sound floor away from both fighters.
place_star:
  lda star_power
  ora star_power + 1
  bne @done
  lda star_timer
  beq :+
  dec star_timer
  rts
: jsr random
  tay
  lda cells, y
  beq @done
  cmp #BUMPER                   ; cracked cells are higher still
  bcs @done
  sty star_cell
  ldx #1
: jsr measure_to_star
  cmp #32
  bcc @too_near
  dex
  bpl :-
@done:
  rts
@too_near:
  lda #0
  sta star_cell
  rts

; Sets the deltas, and A to the rough distance, from fighter X to the star.
measure_to_star:
  lda star_cell
  jsr cell_centre
  jsr measure_to_point
  jmp rough_distance

draw_star:
  lda star_cell
  beq @done
  jsr cell_centre
  sec
  sbc #8
  sta sprite_x
  tya
  sbc #11
  sta sprite_y
  lda frame
  jsr bob
  lda #PALETTE_GOLD
  sta sprite_attributes
  lda #TILE_STAR
  ldy #2
  jmp draw_square
@done:
  rts
