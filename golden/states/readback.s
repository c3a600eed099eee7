; Sets up every chip once, and then reads back on each frame what it finds. So whatever a save state
; loses stays lost, and shows in RAM or in the picture. ReadbackRom adds the lists and the vectors.
; cl65 -t none --start-addr 0xF000 -o readback.bin readback.s

frames   = $00
irqs     = $01
found    = $10  ; 8 PRG banks, 12 CHR banks and nametables, the RAM at $6000, and $4015
pointer  = $80
LISTS    = $FF00  ; of writes to the board: an address and a value each, up to an address of 0
AT_START = $00
LATER    = $80
EACH_NMI = $A0
EACH_IRQ = $B0
LATER_FRAME = 100
BANK_NUMBER = $FE0

.macro put address, value
  lda #value
  sta address
.endmacro

  jmp nmi
  jmp reset
  jmp irq

reset:
  sei
  ldx #$FF
  txs
  put $4017, $40
  lda #0
  tax
: sta 0,x
  inx
  bne :-
  ldx #3
: bit $2002
  bpl :-
  dex
  bne :-
  ldx #AT_START
  jsr write
  put $6000, $5A

  ; Patterns, nametables and the palette. No tile is one that flips the latches of an MMC2.
  put $2006, 0
  sta $2006
  tax
page:
  stx pointer
  ldy #0
: tya
  eor pointer
  and #$7F
  sta $2007
  iny
  bne :-
  inx
  cpx #$30
  bne page
  put $2006, $3F
  sty $2006
: tya
  ora #$10
  sta $2007
  iny
  cpy #$1C
  bne :-
  ldx #4
: stx $2007
  dex
  bne :-
  put $2006, $0F
  put $2006, $D8
  lda $2007
  put $2006, $1F
  put $2006, $E8
  lda $2007

  stx $2003
: txa
  and #$7F
  sta $200,x
  inx
  bne :-
  put $4014, 2

  ; One note that is held, and one that ends after 127 frames.
  put $4015, $03
  put $4000, $BF
  put $4004, $9F
  put $4003, $09
  sta $4007

  bit $2002
  put $2000, $88
  cli
: jmp :-

nmi:
  pha
  txa
  pha
  inc frames
  lda frames
  cmp #LATER_FRAME
  bne :+
  ldx #LATER
  jsr write
:
.repeat 8, window
  lda $8000 + window * $1000 + BANK_NUMBER
  sta found + window
.endrepeat
  ldx #0
: txa
  asl
  asl
  sta $2006
  put $2006, 0
  lda $2007
  lda $2007
  sta found + 8,x
  inx
  cpx #12
  bne :-
  lda $6000
  sta found + 20
  lda $4015
  and #$0F
  sta found + 21
  put $2000, $88
  put $2005, 100
  sta $2005
  put $2001, $1E
  ldx #EACH_NMI
  bne finish

irq:
  pha
  txa
  pha
  inc irqs
  ldx #EACH_IRQ
finish:
  jsr write
  pla
  tax
  pla
  rti

; An NMI can come in the middle of an IRQ's list, so the pointer is kept.
write:
  lda pointer
  pha
  lda pointer + 1
  pha
  ldy #0
: lda LISTS + 1,x
  beq :+
  sta pointer + 1
  lda LISTS,x
  sta pointer
  lda LISTS + 2,x
  sta (pointer),y
  inx
  inx
  inx
  bne :-
: pla
  sta pointer + 1
  pla
  sta pointer
  rts
