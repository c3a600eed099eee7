; Lines of text. Each is as wide as the screen, so it replaces whatever was there.

.macro centred words
  .res (LINE_LENGTH - .strlen(words) + 1) / 2, ' '
  .byte words
  .res (LINE_LENGTH - .strlen(words)) / 2, ' '
.endmacro

; Writes a line at once. Drawing must be off.
.macro print text_row, text
  point pointer, text
  lda #text_row
  jsr queue_line
  jsr flush_queue
.endmacro

.rodata

blank_line: .res LINE_LENGTH, ' '

.code

; Advances the pointer by A lines.
skip_lines:
  .repeat 5
    asl
  .endrepeat
  adc pointer
  sta pointer
  bcc :+
  inc pointer + 1
: rts

; Copies the line at the pointer to where it can be edited.
copy_line:
  ldy #LINE_LENGTH - 1
: lda (pointer), y
  sta line, y
  dey
  bpl :-
  rts

; Queues the line at the pointer for row A of the screen.
queue_line:
  pha
  jsr copy_line
  pla
; Queues the edited line for row A of the screen.
queue_edited_line:
  ldx #0
  stx scratch
  .repeat 3
    lsr
    ror scratch
  .endrepeat
  ora #>NAMETABLE
  ldx scratch
  ldy #LINE_LENGTH
  jsr queue_run
  ldx #0
: lda line, x
  jsr queue_byte
  inx
  cpx #LINE_LENGTH
  bne :-
  rts
