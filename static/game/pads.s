; Reads the pads, and decides whether a player or the computer has each fighter.

HUMAN_PATIENCE = 150            ; in fours of frames of fighting: ten seconds

.code

read_pads:
  lda #1
  sta PAD_PORTS
  lsr
  sta PAD_PORTS
  tax
  jsr read_pad
  inx
  jsr read_pad
  jmp random

read_pad:
  lda #1                        ; reaches the carry after eight buttons
  sta scratch
: lda PAD_PORTS, x
  and #3                        ; bit 1 is a pad on the Famicom's expansion port
  cmp #1
  rol scratch
  bcc :-
  lda held, x
  eor #$FF
  and scratch
  sta pressed, x
  lda scratch
  sta held, x
  beq @done
  ; The players are the only source of chance, so every button on every screen is stirred in.
  eor random_state, x
  sta random_state, x
  lda #HUMAN_PATIENCE
  sta human_timer, x
@done:
  rts

; Clears the zero flag if either pad has just pressed a button in A.
either_pressed:
  sta scratch
  lda pressed
  ora pressed + 1
  and scratch
  rts

; Gives fighter X its orders, from its pad or, once that has been idle, from the computer.
take_orders:
  lda human_timer, x
  bne :+
  jmp think
: lda frame
  and #3
  bne :+
  dec human_timer, x
: lda held, x
  and #DIRECTION_PAD
  sta steering, x
  lda pressed, x
  and #BUTTON_A | BUTTON_B
  beq :+
  jmp make_wish
: rts
