; A match: each round's countdown, fight and knockout, and the pause.

BEAT_FRAMES     = 36
GO_FRAMES       = 30
KNOCKOUT_FRAMES = 150
TIE_FRAMES      = 3             ; cells drop one a frame, and their order must not pick a winner
NOBODY          = 2             ; the winner when both fall together

.rodata

big_digits: .byte TILE_BIG_1, TILE_BIG_2, TILE_BIG_3

point_messages:
  centred "EMBER TAKES THE ROUND"
  centred "AZURE TAKES THE ROUND"
  centred "BOTH FELL! NO SCORE"
match_point_message: centred "MATCH POINT!"
collapse_message:    centred "THE FLOOR IS FALLING!"

.code

start_match:
  lda #0
  sta wins
  sta wins + 1
start_round:
  lda arena_number
  asl
  tax
  lda arenas + 1, x
  sta arena + 1
  sta message + 1
  lda arenas, x
  sta arena
  clc
  adc #ARENA_NAME
  sta message
  bcc :+
  inc message + 1
: lda #0
  sta step_timer                ; stops the music
  jsr load_arena
  lda #PALETTE_SCORES
  ldy #8
  jsr fill_attributes
  jsr start_fight
  lda #3 * BEAT_FRAMES + 1
  sta scene_timer
  point phase, count_in
  point scene, match_scene
  jmp begin_sprites

match_scene:
  lda #BUTTON_START
  jsr either_pressed
  beq :+
  lda paused
  eor #1
  sta paused
  lda #SOUND_BEEP
  jsr play_effect
: jsr update_scoreboard
  lda paused
  bne pause
  jsr glow
  jmp (phase)

pause:
  lda #BUTTON_SELECT
  jsr either_pressed
  bne :+
  jmp draw_action
: dec paused
  jmp enter_title

count_in:
  dec scene_timer
  beq @go
  ldx #0
  lda scene_timer
@beat:
  sec
  sbc #BEAT_FRAMES
  bcc @draw
  beq @beep
  inx
  bne @beat
@beep:
  lda #SOUND_BEEP
  jsr play_effect
@draw:
  lda big_digits, x
  ldx #CENTRE_X - 12
  jsr draw_big_letter
  jmp draw_action
@go:
  lda #SOUND_GO
  jsr play_effect
  lda #SONG_FIGHT
  jsr play_song
  lda #GO_FRAMES
  sta scene_timer
  point phase, duel
  lda #ROUNDS_TO_WIN - 1
  cmp wins
  beq :+
  cmp wins + 1
  bne duel
: point message, match_point_message

duel:
  lda scene_timer
  beq :+
  dec scene_timer
  lda #TILE_BIG_G
  jsr draw_big_word
: lda #HUMAN_PATIENCE           ; in a match, the computer never stands in for pad 1
  sta human_timer
  jsr fight
  jsr update_star
  jsr collapse
  jsr draw_action

  ldx #1
@fighter:
  lda state, x
  cmp #FALLING
  bne @next
  lda state_timer, x
  cmp #FALL_FRAMES - TIE_FRAMES
  bne @next
  jsr rival
  tax
  lda state, x
  cmp #FALLING
  bne end_round
  ldx #NOBODY
  bne end_round
@next:
  dex
  bpl @fighter
  rts

warn_of_collapse:
  point message, collapse_message
  lda #SONG_PANIC               ; the same tune, faster, so it carries on from the same step
  sta song
  rts

; Gives the round to X.
end_round:
  stx winner
  cpx #NOBODY
  beq :+
  inc wins, x
  jsr cheer
: point pointer, point_messages
  txa
  jsr skip_lines
  lda pointer
  sta message
  lda pointer + 1
  sta message + 1
  lda #SONG_POINT
  jsr play_song
  lda #KNOCKOUT_FRAMES
  sta scene_timer
  point phase, knockout
  rts

cheer:
  lda #SOUTH
  sta facing, x
  lda #0
  sta teeter, x
  sta star_power, x
  lda #CHEERING
  sta state, x
  rts

knockout:
  ldx #0
  jsr update_fall
  inx
  jsr update_fall
  jsr move_particles
  lda scene_timer
  cmp #KNOCKOUT_FRAMES / 2
  bcc :+
  lda #TILE_BIG_K
  jsr draw_big_word
: jsr draw_action
  dec scene_timer
  bne @done

  ldx arena_number              ; it carries over, so a rematch opens somewhere new
  inx
  cpx #ARENA_COUNT
  bne :+
  ldx #0
: stx arena_number
  lda #ROUNDS_TO_WIN
  cmp wins
  beq :+
  cmp wins + 1
  beq :+
  jmp start_round
: jmp enter_champion
@done:
  rts
