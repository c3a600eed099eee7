; Everything that touches the PPU. The game never writes to it while it draws: writes wait in a
; queue, as runs of (length, address high, address low, bytes), until the next vertical blank.
;
; A frame queues at most one line of text, one colour, and either two cells or the palettes. That
; and OAM DMA take some 16 of the vertical blank's 20 lines, so there is little room for more.

BLACK = $0F
WHITE = $30

PALETTE_GOLD  = 2               ; sprite palettes 0 and 1 are the fighters'
PALETTE_FLASH = 3

.rodata

; An arena replaces the first two.
standard_palettes:
  .byte BLACK, BLACK, BLACK, BLACK  ; floor
  .byte BLACK, BLACK, BLACK, BLACK  ; ice and belts
  .byte BLACK, $06, $16, $38        ; danger, and the logo
  .byte BLACK, $27, $21, WHITE      ; scoreboard
  .byte BLACK, BLACK, $27, WHITE    ; Ember
  .byte BLACK, BLACK, $21, WHITE    ; Azure
  .byte BLACK, BLACK, $28, WHITE    ; gold
  .byte BLACK, BLACK, WHITE, $38    ; flash

.code

vertical_blank:
  pha
  txa
  pha
  tya
  pha
  lda frame_ready
  beq @done                     ; the main loop is still busy, perhaps drawing a whole screen
  lda #0
  sta OAM_ADDRESS
  lda #>sprites
  sta OAM_DMA
  jsr flush_queue
  lda #CONTROL_SETTINGS
  sta PPU_CONTROL
  lda shake
  and #3
  sta PPU_SCROLL
  lda #0
  sta PPU_SCROLL
  sta frame_ready
  lda #MASK_SHOW_ALL
  sta PPU_MASK
@done:
  pla
  tay
  pla
  tax
  pla
  rti

; Hands the sprites and the queue to the next vertical blank, and waits for it.
show_frame:
  inc frame_ready
: lda frame_ready
  bne :-
  lda shake
  beq :+
  dec shake
: rts

; Turns drawing off and clears the screen. The caller may then flush the queue whenever it likes;
; the picture comes back with the next frame shown.
blank_screen:
  jsr show_frame                ; so that drawing stops between two pictures
  lda #0
  sta PPU_MASK
  sta shake
  ldx #>NAMETABLE
  stx PPU_ADDRESS
  sta PPU_ADDRESS
  ldx #.sizeof(attribute_copy) - 1
: sta attribute_copy, x
  dex
  bpl :-
  jsr clear_nametable           ; and then the second, whose edge shows while the screen shakes
clear_nametable:
  lda #' '
  ldx #240
: .repeat 4
    sta PPU_DATA
  .endrepeat
  dex
  bne :-
  txa
  ldx #64
: sta PPU_DATA
  dex
  bne :-
  rts

; Writes A to Y attribute bytes, from the top of the screen. Drawing must be off.
fill_attributes:
  ldx #>ATTRIBUTES
  stx PPU_ADDRESS
  ldx #<ATTRIBUTES
  stx PPU_ADDRESS
: sta PPU_DATA
  dey
  bne :-
  rts

flush_queue:
  ldx #0
  beq @next
@run:
  ldy queue, x
  lda queue + 1, x
  sta PPU_ADDRESS
  lda queue + 2, x
  sta PPU_ADDRESS
  inx
  inx
  inx
: lda queue, x
  sta PPU_DATA
  inx
  dey
  bne :-
@next:
  cpx queue_length
  bne @run
  lda #0
  sta queue_length
  rts

; Starts a run of Y bytes at the PPU address with high byte A and low byte X.
queue_run:
  pha
  tya
  jsr queue_byte
  pla
  jsr queue_byte
  txa
; Adds A to the queue. Keeps A, X and the carry.
queue_byte:
  ldy queue_length
  sta queue, y
  inc queue_length
  rts

begin_sprites:
  lda #0
  sta sprite_cursor
  rts

; Moves the sprites that this frame did not use below the screen.
end_sprites:
  ldx sprite_cursor
  lda #$FF
: sta sprites, x
  inx
  inx
  inx
  inx
  bne :-
  rts

; Draws sprite_tile at (sprite_x, sprite_y), behind all drawn before it. Keeps X.
draw_sprite:
  ldy sprite_cursor
  cpy #256 - 4
  beq @full                     ; one stays unused, so that the cursor never wraps
  lda sprite_y
  sta sprites, y
  lda sprite_tile
  sta sprites + 1, y
  lda sprite_attributes
  sta sprites + 2, y
  lda sprite_x
  sta sprites + 3, y
  iny
  iny
  iny
  iny
  sty sprite_cursor
@full:
  rts

; Draws the picture that starts at tile A and is Y tiles square. Keeps X and sprite_x.
draw_square:
  @size = scratch
  @columns_left = scratch + 1
  sta sprite_tile
  sty @size
  tya
@row:
  pha
  lda sprite_x
  pha
  lda @size
  sta @columns_left
@column:
  jsr draw_sprite
  inc sprite_tile
  lda sprite_x
  clc
  adc #8
  sta sprite_x
  dec @columns_left
  bne @column
  pla
  sta sprite_x
  lda sprite_y
  clc
  adc #8
  sta sprite_y
  pla
  sec
  sbc #1
  bne @row
  rts
