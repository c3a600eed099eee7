; A small UxROM game with a planted bug. Right walks, and A picks up a coin. The bag holds four,
; and nothing checks that, so the fifth coin lands on the number of lives.

PPUCTRL   = $2000
PPUMASK   = $2001
PPUSTATUS = $2002
PPUSCROLL = $2005
PPUADDR   = $2006
PPUDATA   = $2007
JOYPAD    = $4016
COIN      = 9

.segment "HEADER"
  .byte "NES", $1A, 4, 0, $21, 0, 0, 0, 0, 0, 0, 0, 0, 0

.zeropage
held:     .res 1
pressed:  .res 1
distance: .res 1
coins:    .res 1
bag:      .res 4
lives:    .res 1

.segment "WALKING"
.proc walk
  lda held
  and #$01
  beq done
  inc distance
  nop
  nop
done:
  rts
.endproc

.segment "ITEMS"
.proc pick_up
  lda pressed
  bpl done
  ldx coins
  lda #COIN
  sta bag,x             ; the bug
  inc coins
done:
  rts
.endproc

.code
.macro switch_to bank
  lda #bank
  sta banks + bank
.endmacro

.macro point_at address
  lda #>address
  sta PPUADDR
  lda #<address
  sta PPUADDR
.endmacro

banks: .byte 0, 1
heart: .byte $6C, $FE, $FE, $FE, $7C, $38, $10, $00
colours: .byte $01, $25, $25, $25

.proc reset
  sei
  ldx #$FF
  txs
: bit PPUSTATUS
  bpl :-
: bit PPUSTATUS
  bpl :-
  point_at $0010
  ldx #0
: lda heart,x
  sta PPUDATA
  inx
  cpx #8
  bne :-
  point_at $3F00
  ldx #0
: lda colours,x
  sta PPUDATA
  inx
  cpx #4
  bne :-
  lda #0
  sta held
  sta distance
  sta coins
  lda #3
  sta lives
  lda #$80
  sta PPUCTRL
forever:
  jmp forever
.endproc

.proc read_pad
  ldy held
  ldx #1
  stx JOYPAD
  stx held
  dex
  stx JOYPAD
: lda JOYPAD
  lsr
  rol held
  bcc :-
  tya
  eor #$FF
  and held
  sta pressed
  rts
.endproc

.proc draw_lives
  point_at $21CA
  ldx lives
  lda #1
: sta PPUDATA
  dex
  bne :-
  lda distance
  sta PPUSCROLL
  stx PPUSCROLL
  lda #$80
  sta PPUCTRL
  lda #$0A
  sta PPUMASK
  rts
.endproc

.proc nmi
  jsr draw_lives
  jsr read_pad
  switch_to 0
  jsr walk
  switch_to 1
  jsr pick_up
  rti
.endproc

.segment "VECTORS"
  .addr nmi, reset, reset
