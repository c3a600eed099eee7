; The lines around the arena: names and rounds won, energy and damage, and a message. A vertical
; blank has time for one line, so they take turns.

SCORE_ROW   = 2
ENERGY_ROW  = 3
MESSAGE_ROW = 27

ROUNDS_TO_WIN = 5

.rodata

score_template:    .byte "  EMBER        VS        AZURE  "
player_template:   .byte "  1P      00%      00%      2P  "
computer_template: .byte "  1P      00%      00%     CPU  "
paused_message:    centred "PAUSED: SELECT QUITS"

; Each fighter's row of marks starts in this column, and grows towards the centre.
first_round_column:  .byte 8, 23
first_energy_column: .byte 6, 25
column_step:         .lobytes 1, -1

damage_column: .byte 10, 19

.code

update_scoreboard:
  dec scoreboard_turn
  bmi queue_message
  bne queue_energy
  point pointer, score_template
  jsr copy_line
  ldx #1
@fighter:
  ldy first_round_column, x
  lda #0
  sta counter
@round:
  lda counter
  cmp wins, x
  lda #TILE_ROUND_WON
  bcc :+
  lda #TILE_ROUND_OPEN
: jsr put_mark
  inc counter
  lda counter
  cmp #ROUNDS_TO_WIN
  bne @round
  dex
  bpl @fighter
  lda #SCORE_ROW
  jmp queue_edited_line

queue_message:
  lda #2
  sta scoreboard_turn
  lda message
  sta pointer
  lda message + 1
  sta pointer + 1
  lda paused
  beq :+
  point pointer, paused_message
: lda #MESSAGE_ROW
  jmp queue_line

queue_energy:
  point pointer, player_template
  lda human_timer + 1
  bne :+
  point pointer, computer_template
: jsr copy_line
  ldx #1
@fighter:
  ldy damage_column, x
  lda damage, x
  ora #'0'
  sta line, y
  ldy first_energy_column, x
  lda #MOVE_COST
@move:
  sta counter
  lda energy, x
  cmp counter
  lda #TILE_ENERGY_FULL
  bcs :+
  lda #TILE_ENERGY_EMPTY
: jsr put_mark
  lda counter
  clc
  adc #MOVE_COST
  bcc @move
  dex
  bpl @fighter
  lda #ENERGY_ROW
  jmp queue_edited_line

; Puts fighter X's version of tile A in column Y, and moves Y on.
put_mark:
  cpx #1
  adc #0
  sta line, y
  tya
  clc
  adc column_step, x
  tay
  rts
