; The collapse of the floor, from the rim inwards.

; The safe radius shrinks by one every COLLAPSE_FRAMES. It starts far outside every arena, which
; gives the fighters some seconds on a whole floor.
FIRST_SAFE_RADIUS = 74
WARNING_RADIUS    = 52
CRACK_WIDTH       = 5
COLLAPSE_FRAMES   = 22

.rodata

; Each cell's distance from the centre, in eighths of a cell, on an ellipse as wide as the arenas.
cell_radii:
  .repeat END_CELL - FIRST_CELL, index
    across .set (index .mod 16) * 8 - 60
    down .set (index / 16 - ARENA_ROWS / 2) * 10
    square_root radius, across * across + down * down
    .byte radius
  .endrepeat

.code

reset_collapse:
  lda #FIRST_SAFE_RADIUS
  sta safe_radius
  lda #COLLAPSE_FRAMES
  sta collapse_timer
  lda #FIRST_CELL
  sta collapse_cursor
  rts

; Cracks the cells near the safe radius and drops those outside it, at most one a frame, since
; only so much can be redrawn. In the end nothing is left, so every round has an end.
collapse:
  dec collapse_timer
  bne @scan
  lda #COLLAPSE_FRAMES
  sta collapse_timer
  lda safe_radius
  beq @scan
  dec safe_radius
  cmp #WARNING_RADIUS + CRACK_WIDTH
  bne @scan
  jsr warn_of_collapse
@scan:
  lda #16
  sta counter
@next:
  ldx collapse_cursor
  inx
  cpx #END_CELL
  bne :+
  ldx #FIRST_CELL
: stx collapse_cursor
  stx cell
  lda cells, x
  beq @unchanged
  bmi @cracked
  lda cell_radii - FIRST_CELL, x
  clc
  adc #CRACK_WIDTH
  cmp safe_radius
  bcc @unchanged
  lda cells, x
  ora #CRACKED
  sta cells, x
  jmp queue_cell
@cracked:
  lda cell_radii - FIRST_CELL, x
  cmp safe_radius
  bcs drop_cell
@unchanged:
  dec counter
  bne @next
  rts

drop_cell:
  lda #VOID
  sta cells, x
  lda #PALETTE_GOLD
  sta particle_palette
  txa
  jsr cell_centre
  jsr add_still_particle
  lda drum_silence
  bne :+
  lda #SOUND_CRUMBLE
  jsr play_effect
: jsr queue_cell
  lda cell                      ; the cell below may have shown this one's cliff
  clc
  adc #16
  sta cell
  jmp queue_cell
