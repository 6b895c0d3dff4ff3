; What the compiler defines for the runtime, and the fields that only its code uses.

; The folders, in the order in which they are laid down. Any other comes after them.
        sections core,banks,input,sound,menu,draw,sheets,scenery,actors,moves,steering,bullets
        sections sight,routes,strategy,numbers,overload

; The memory map.
        import constant SCREEN,SCREEN_BYTES,BITMAP_BYTES,ATTRIBUTES,SCENERY,SCENERY_COLOURS
        import constant LOW_MEMORY,VECTOR_TABLE,VECTOR_BYTE,LINE_TABLE,CELL_FLAGS
        import constant STACK_BYTES,STACK_IS_LOW,STATE_IS_LOW,WORK_AREA,TABLES_END

; What only a game with banks has.
        import constant PAGING_PORT
        import memory room_buffer,room_overlays

; The game's settings. It has the pause key's only if it has a pause key.
        import constant FRAMES_A_TICK,FIRST_BORDER,BLANK_ATTRIBUTE,FOG_ATTRIBUTE,SEED,TOP_SPEED
        import constant AREA_LEFT,AREA_RIGHT,AREA_TOP,AREA_BOTTOM,OPENING_ROOM,TITLE_SCREEN
        import constant BEEPER_SAMPLE_T_STATES,ROUTE_FIELDS,NODES_A_SLICE,COLOURS_BLOCK
        import constant MOST_DOTS,MOST_SEGMENTS
        import constant OWN_KEYS_IN_ROOMS,OWN_KEYS_ON_SCREENS,SINCLAIR_KEYS
        import constant PAUSE_PORT,PAUSE_IDLE_LEVEL,PAUSE_BIT
        import memory keys_of_player_1,keys_of_player_2

; Its scripts.
        import routine set_up_game,run_bullets_and_hits,print_panel,note_presses

; Its kinds and their records. DIRECTOR is the record of the game's own script.
        import constant FIELD_BYTES,LARGEST_RECORD,GAME_STATE_BYTES,DIRECTOR
        import memory kinds,entry_values,shared_plots,lasting_referrers,rosters

; Its sprites.
        import constant MOST_SPRITES,SPRITE_ABOVE,SPRITE_BELOW,HEAD_START,WIDEST_UNSHIFTED
        import constant STAMP_COUNT,WIDEST_STAMP
        import constant TIME_BYTES,TIME_SHIFT,USUAL_TIME,MOST_COVERED_CELLS
        import memory stamps,stamped_pools,box_erasers,inkers,room_margins

; Its sheets of sprites, and how each frame in one is kept.
        import constant SPRITE_CACHE_BYTES,HEADERS_BYTES
        import constant MASKED_FRAME,OUTLINED_FRAME,MIRRORED_FRAME,FLIPPED_FRAME
        import memory room_sprites

; Its tiles, and the flags of a cell.
        import constant TILE_KINDS,FIRST_SHARED_TILE,TILE_BYTES,PLATFORM,LADDER,HAS_ON_TOUCH
        import memory tiles,tile_flags,fills,large_tiles,touched_large_tiles

; What its tiles can become.
        import constant REMEMBERED_BYTES,CHANGED_AS_ONE,MOST_WRITES
        import memory tile_classes,classes,tiles_as_one,room_records

; Its rooms, and the ways between them.
        import constant PANEL_PICTURE,HAS_TILE_SETS,HAS_ROOM_COLOURS
        import constant EDGE_PAGES,TRAVELLERS_READ_SCENERY
        import memory rooms,rooms_without_player,first_players,blockable_exits,edge_probes
        import routine find_first_player,is_in_a_wall

; Its text.
        import constant KEPT_ROWS,LINES_CROSS_TEXT,FONT_CHARACTERS
        import memory font,kept_rows

; Its tunes.
        import memory notes

; The parts of a pixel that adding to `x` and `y` has left over.
        fields optional,30
X_REMAINDER     ds 2
Y_REMAINDER     ds 2
        endfields

; Where an actor started.
        fields optional,90
HOME            ds 2
        endfields

; A bit for each `for each` that is under way, set if the actor was there when that began.
        fields optional,250
LISTED          ds 1
        endfields

; Which of its goals an actor is following.
        fields optional,260
PRESENT_GOAL    ds 1
        endfields
