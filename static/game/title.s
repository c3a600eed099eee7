; The two screens under the logo: the title, and the champion's.

LOGO_ROW     = 3
HEADLINE_ROW = 10
DETAIL_ROW   = 23
PROMPT_ROW   = 25
OPTION_ROW   = 27

CHAMPION_DELAY = 90             ; frames before a button can dismiss the champion

.rodata

how_to_play:  centred "BUMP YOUR RIVAL OFF THE EDGE"
controls:     centred "A: DASH    B: GUARD"
start_prompt: centred "PRESS START"
level_options:
  centred "SELECT: CPU EASY  "
  centred "SELECT: CPU NORMAL"
  centred "SELECT: CPU HARD  "

champion_headlines:
  centred "EMBER IS THE CHAMPION!"
  centred "AZURE IS THE CHAMPION!"
final_score:    centred "EMBER 0 : 0 AZURE "
rematch_prompt: centred "PRESS START FOR A REMATCH!"
title_option:   centred "SELECT: TITLE SCREEN"
EMBER_SCORE_COLUMN = 13
AZURE_SCORE_COLUMN = 17

.code

; Draws the stage and the logo, and puts the fighters on it.
load_stage:
  point arena, stage_arena
  jsr load_arena
  lda #PALETTE_DANGER
  ldy #16
  jsr fill_attributes
  point pointer, blank_line
  jsr copy_line
  lda #TILE_LOGO
  sta candidate
  lda #LOGO_ROW
  sta counter
@row:
  ldx #(LINE_LENGTH - LOGO_COLUMNS) / 2
: lda candidate
  sta line, x
  inc candidate
  inx
  cpx #(LINE_LENGTH + LOGO_COLUMNS) / 2
  bne :-
  lda counter
  jsr queue_edited_line
  jsr flush_queue
  inc counter
  lda counter
  cmp #LOGO_ROW + LOGO_ROWS
  bne @row
  jsr start_fight
  jmp begin_sprites

; Queues the line at the pointer as a blinking prompt.
blink_prompt:
  lda frame
  and #%00110000
  bne :+
  point pointer, blank_line
: lda #PROMPT_ROW
  jmp queue_line

enter_title:
  jsr load_stage
  print HEADLINE_ROW, how_to_play
  print DETAIL_ROW, controls
  lda #0
  sta arena_number
  sta human_timer
  lda #SONG_TITLE
  jsr play_song
  point scene, title_scene
  rts

; The computer spars with itself, and either pad can take its fighter to try the controls.
title_scene:
  jsr fight
  ldx #1
@respawn:
  lda state, x
  cmp #FALLING
  bne :+
  lda state_timer, x
  bne :+
  jsr place_fighter
: dex
  bpl @respawn
  jsr draw_action

  lda #BUTTON_START
  jsr either_pressed
  beq :+
  jmp start_match
: lda #BUTTON_SELECT
  jsr either_pressed
  beq @text
  lda #SOUND_BEEP
  jsr play_effect
  inc level
  lda level
  cmp #LEVEL_COUNT
  bne @text
  lda #0
  sta level
@text:
  lda frame
  lsr
  bcs :+
  point pointer, start_prompt
  jmp blink_prompt
: point pointer, level_options
  lda level
  jsr skip_lines
  lda #OPTION_ROW
  jmp queue_line

enter_champion:
  jsr load_stage
  point pointer, champion_headlines
  lda winner
  jsr skip_lines
  lda #HEADLINE_ROW
  jsr queue_line
  print OPTION_ROW, title_option
  point pointer, final_score
  jsr copy_line
  lda wins
  ora #'0'
  sta line + EMBER_SCORE_COLUMN
  lda wins + 1
  ora #'0'
  sta line + AZURE_SCORE_COLUMN
  lda #DETAIL_ROW
  jsr queue_edited_line
  jsr flush_queue

  ldx winner
  jsr cheer
  lda #CENTRE_X
  sta position, x
  lda #CENTRE_Y + 12
  sta position + Y_AXIS
  sta position + Y_AXIS + 1
  jsr rival
  lda #STUNNED
  sta state, y
  lda #CHAMPION_DELAY
  sta scene_timer
  lda #SONG_CHAMPION
  jsr play_song
  point scene, champion_scene
  rts

champion_scene:
  lda frame
  and #15
  bne :+
  jsr launch_firework
: jsr move_particles
  ldx winner
  jsr locate_body
  lda #0
  ldy #<-13
  jsr offset_sprite
  lda #PALETTE_GOLD
  sta sprite_attributes
  lda #TILE_CROWN
  ldy #2
  jsr draw_square
  jsr draw_action

  lda scene_timer
  beq :+
  dec scene_timer
  rts
: lda #BUTTON_START
  jsr either_pressed
  beq :+
  jmp start_match
: lda #BUTTON_SELECT
  jsr either_pressed
  beq :+
  jmp enter_title
: point pointer, rematch_prompt
  jmp blink_prompt

launch_firework:
  jsr random
  and #3
  sta particle_palette
  jsr random
  and #63
  clc
  adc #72
  tay
  jsr random
  and #127
  clc
  adc #64
  jmp add_burst
