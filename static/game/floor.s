; The floor: loading an arena and drawing its cells.

.enum
  VOID
  PLATE
  ICE
  BELT_RIGHT
  BELT_LEFT
  BUMPER
.endenum
CRACKED = $80                   ; added to a cell that is about to fall

ARENA_ROWS = 9
FIRST_CELL = 3 * 16
END_CELL   = FIRST_CELL + ARENA_ROWS * 16
CENTRE_X   = 128
CENTRE_Y   = 120

; An arena starts with two palettes. These are the offsets of its other parts.
ARENA_LAYOUT = 8
ARENA_NAME   = ARENA_LAYOUT + ARENA_ROWS * 16

PALETTE_FLOOR   = %00000000     ; repeated for each quarter of an attribute byte
PALETTE_SPECIAL = %01010101
PALETTE_DANGER  = %10101010
PALETTE_SCORES  = %11111111

.rodata

cell_tiles:    .byte 0, TILE_PLATE, TILE_ICE, TILE_BELT_RIGHT, TILE_BELT_LEFT, TILE_BUMPER
cell_palettes: .byte PALETTE_FLOOR, PALETTE_FLOOR, PALETTE_SPECIAL, PALETTE_SPECIAL
               .byte PALETTE_SPECIAL, PALETTE_DANGER
quarter_masks: .byte %00000011, %00001100, %00110000, %11000000
danger_glow:   .byte $16, $16, $26, $16

.code

; Blanks the screen, then loads and draws the arena at `arena`.
load_arena:
  jsr queue_palettes            ; first, since with drawing off the PPU shows colours as they load
  jsr blank_screen
  lda #VOID
  sta bumper_count
  tax
: sta cells, x
  inx
  bne :-
  ldy #ARENA_LAYOUT
@copy:
  lda (arena), y
  sta cells + FIRST_CELL - ARENA_LAYOUT, y
  cmp #BUMPER
  bne :+
  tya
  clc
  adc #FIRST_CELL - ARENA_LAYOUT
  ldx bumper_count
  sta bumper_cells, x
  inc bumper_count
: iny
  cpy #ARENA_NAME
  bne @copy

  lda #FIRST_CELL - 16
  sta cell
: jsr queue_cell
  jsr flush_queue
  inc cell
  lda cell
  cmp #END_CELL + 16
  bne :-
  jmp reset_collapse

queue_palettes:
  lda #>PALETTES
  ldx #<PALETTES
  ldy #32
  jsr queue_run
  ldx #0
@colour:
  lda standard_palettes, x
  cpx #ARENA_LAYOUT
  bcs :+
  txa
  tay
  lda (arena), y
: jsr queue_byte
  inx
  cpx #32
  bne @colour
  rts

; Y = the cell that holds the point (A, Y), and A = what it is, with the flags set. Keeps X.
cell_at:
  .repeat 4
    lsr
  .endrepeat
  sta scratch
  tya
  and #$F0
  ora scratch
  tay
  lda cells, y
  rts

; (A, Y) = the centre of cell A.
cell_centre:
  pha
  and #$F0
  ora #8
  tay
  pla
  .repeat 4
    asl
  .endrepeat
  ora #8
  rts

; Queues the tiles and the palette of `cell`.
queue_cell:
  jsr choose_look
  pha
  ldx #0
  jsr queue_cell_half
  ldx #LINE_LENGTH
  jsr queue_cell_half

  lda cell                      ; %rrrRcccC lies in attribute byte %rrrccc, quarter %RC
  lsr
  and #%00000111
  sta scratch
  lda cell
  and #%00010001
  cmp #%00010000
  and #1
  bcc :+
  ora #2
: tay
  lda cell
  lsr
  lsr
  and #%00111000
  ora scratch
  tax
  pla
  eor attribute_copy, x
  and quarter_masks, y
  eor attribute_copy, x
  sta attribute_copy, x
  pha
  txa
  ora #<ATTRIBUTES
  tax
  lda #>ATTRIBUTES
  ldy #1
  jsr queue_run
  pla
  jmp queue_byte

NO_LOOK = $FF

; Sets cell_look to the first tile of `cell`, and A to its palette.
choose_look:
  ldx cell
  ldy cells, x
  beq @void
  bmi @cracked
  lda cell_tiles, y
  sta cell_look
  lda cell_palettes, y
  rts
@cracked:
  lda #TILE_CRACKED
  sta cell_look
  lda #PALETTE_DANGER
  rts
@void:
  ldy #TILE_CLIFF
  lda cells - 16, x
  bne @chosen
  ldy #TILE_SKY
  lda reset, x                  ; code is irregular enough to scatter the stars
  and #%00000111
  cmp #2
  beq @chosen
  ldy #NO_LOOK
@chosen:
  sty cell_look
  lda #PALETTE_FLOOR
  rts

; Queues the next two tiles of cell_look, X bytes after the top left corner of `cell`.
queue_cell_half:
  stx scratch
  lda cell
  and #$0F
  asl
  ora scratch
  sta scratch
  lda cell
  and #$30
  asl
  asl
  ora scratch
  tax
  lda cell
  rol
  rol
  rol
  and #3
  ora #>NAMETABLE
  ldy #2
  jsr queue_run
  jsr @tile
@tile:
  lda cell_look
  cmp #NO_LOOK
  bne :+
  lda #' '
  jmp queue_byte
: inc cell_look
  jmp queue_byte

; Makes bumpers and cracks pulse.
glow:
  lda #>PALETTES
  ldx #<PALETTES + 10
  ldy #1
  jsr queue_run
  lda frame
  lsr
  lsr
  and #3
  tax
  lda danger_glow, x
  jmp queue_byte
