; A game in which each button does something that a check must notice. The screen's colour
; follows the score. Assembled with -D REBUILT, its code and its variables lie elsewhere.

PPUCTRL   = $2000
PPUSTATUS = $2002
PPUADDR   = $2006
PPUDATA   = $2007
OAMDMA    = $4014
JOYPAD    = $4016
PRINT     = $4018
PRINT_HEX = $4019

.segment "HEADER"
  .byte "NES", $1A, 2, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0

.zeropage
.ifdef REBUILT
spare:     .res 3
.endif
held:      .res 1
score:     .res 1
forgotten: .res 1

.code
.ifdef REBUILT
  .res 7
.endif

.macro on button, routine
  lda held
  and #button
  beq :+
  jsr routine
:
.endmacro

.proc reset
  sei
  ldx #$FF
  txs
: bit PPUSTATUS
  bpl :-
: bit PPUSTATUS
  bpl :-
  lda #0
  sta score
  lda #$80
  sta PPUCTRL
forever:
  jmp forever
.endproc

.proc nmi
  lda #$3F
  sta PPUADDR
  lda #0
  sta PPUADDR
  lda score
  sta PPUDATA
  lda #0
  sta PPUADDR
  sta PPUADDR
  ldx #1
  stx JOYPAD
  stx held
  dex
  stx JOYPAD
: lda JOYPAD
  lsr
  rol held
  bcc :-
  on $80, earn          ; A
  on $40, remember      ; B
  on $20, crash         ; Select
  on $08, overflow      ; Up
  on $04, toil          ; Down
  on $02, show_sprites  ; Left
  rti
.endproc

.proc earn
  inc score
  ldx #0
: lda text,x
  sta PRINT
  inx
  cpx #6
  bne :-
  lda score
  sta PRINT_HEX
  lda #10
  sta PRINT
  rts
text: .byte "score "
.endproc

.proc remember
  lda forgotten         ; unwritten
  rts
.endproc

.proc crash
  .byte $02             ; jam
.endproc

.proc overflow
  ldx #0
: pha                   ; wraps
  dex
  bne :-
  jmp reset
.endproc

; Ten rounds of 1286 cycles.
.proc toil
  ldy #10
: ldx #0
: dex
  bne :-
  dey
  bne :--
  rts
.endproc

.proc show_sprites
  lda #2
  sta OAMDMA
  rts
.endproc

.segment "VECTORS"
  .addr nmi, reset, reset
