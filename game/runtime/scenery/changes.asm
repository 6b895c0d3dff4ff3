; What is remembered of the rooms that have been left.
;
; The compiler knows all that a cell can become by being collected, broken or changed, so a few bits
; always hold it. They are 0 for its first tile, and otherwise the number of an outcome.
; `tile_classes` has each tile's class, or 0 if it stays as it is.

        order 130
        export remember_changes,PAGES_OF_CHANGES,CHANGES

        on room_left
        push af
        call z,remember_changes
        pop af
        endon

        on tile_change
        ld (tiles_are_changed),hl
        endon

        on new_game,10
        call forget_changes
        endon

        on tiles_laid,10
        call recall_changes
        endon

        on tiles_laid_beyond
        call recall_changes
        endon

CLASS_TOP_BIT equ 0             ; 0 if all such cells change as one, and then the next byte says which
CLASS_GOES equ 1                ; 1 if the first outcome is the room's ground
CLASS_OUTCOMES equ 2
CLASS_TILES equ 3               ; one for each outcome

; Notes the present room's tiles, as it is left.
;   uses:   everything
remember_changes:
        ld a,(arrival)
        cp AFRESH
        jr z,.afresh
        ld a,(tiles_are_changed+1)
        or a
        ret z
        jr .as_they_are
.afresh:
        ld de,TILE_MAP
        call unpack_tiles
        hook changes_reset
.as_they_are:
        ld de,CELL_FLAGS        ; free until the next room is flagged
        call unpack_tiles
        ld a,high CELL_FLAGS
        ld hl,.cell
        iflinked writes
        call for_each_changeable
        jp remember_writes
        else
        jr for_each_changeable
        endif
.cell:  ld c,(iy+CLASS_OUTCOMES)
        inc c
.try:   dec c
        call outcome
        ld hl,TILE_MAP
        add hl,de
        cp (hl)
        jr z,.found
        ld a,c
        or a
        jr nz,.try
        inc c                   ; a script has written something else, but what was there has gone
.found: ld b,(iy+CLASS_TOP_BIT)
.bit:   call next_bit
        or (ix+0)
        ld (ix+0),a
        ld a,c
        and b
        jr nz,.next
        ld a,(bit_in_hand)
        xor (ix+0)
        ld (ix+0),a
.next:  srl b
        jr nz,.bit
        jr outcome

; Changes the present room's first tiles to those that it was left with.
;   uses:   everything
recall_changes:
        xor a
        ld (tiles_are_changed+1),a
        call has_changes
        ld a,high TILE_MAP
        ld hl,.cell
        iflinked writes
        call nz,for_each_changeable
        jp recall_writes
        else
        jr nz,for_each_changeable
        ret
        endif
.cell:  ld c,0
        ld b,(iy+CLASS_TOP_BIT)
.bit:   call next_bit
        and (ix+0)
        jr z,.next
        ld a,c
        or b
        ld c,a
.next:  srl b
        jr nz,.bit

;   in:     C = the number of an outcome, IY = the class, DE = the cell
;   out:    A = its tile
;   uses:   B, HL
outcome:
        ld a,(first_tile)
        inc c
        dec c
        ret z
        ld a,(iy+CLASS_GOES)
        cp c
        jr z,.ground
        push iy
        pop hl
        ld b,0
        add hl,bc
        inc hl
        inc hl
        ld a,(hl)
        ret
.ground:
        iflinked fill
        push bc
        call ground_of_cell
        pop bc
        else
        xor a
        endif
        ret

; Gives each cell that can change the tile that a routine gives in A, and paints it. The routine
; gets the cell in DE and its class in IY, and must keep DE.
;   in:     A = the page of the room's first tiles, HL = the routine
;   uses:   everything
for_each_changeable:
        ld (.call+1),hl
        ld (.page+2),a
        call record_of_room
        ld de,CHANGED_AS_ONE-1
        add hl,de
        push hl
        pop ix
        ld a,1
        ld (bit_in_hand),a
.page:  ld hl,0                 ; it is given the page
.cell:  ld c,(hl)
        ld b,0
        ex de,hl
        ld hl,tile_classes
        add hl,bc
        ld a,(hl)
        ex de,hl
        or a
        jr nz,.one
        ld a,c
.run:   inc l
        jr z,.next_page
        cp (hl)
        jp z,.run
        jr .cell
.one:   push hl
        call .changeable
        pop hl
        inc l
        jr nz,.cell
.next_page:
        inc h
        call .cell_of
        cp 3
        jr nz,.cell
        ret
.cell_of:
        ld a,(.page+2)
        neg
        add a,h
        ld d,a
        ld e,l
        ret
.changeable:
        ld b,a
        call .cell_of
        call is_in_room
        ret nc
        push hl
        ld a,c
        ld (first_tile),a
        ld a,b
        ld iy,classes
        ld b,0
        jr .count
.class: ld c,(iy+CLASS_OUTCOMES)
        add iy,bc
        ld c,CLASS_TILES
        add iy,bc
.count: dec a
        jr nz,.class
        call .ask
        pop hl
        cp (hl)
        ret z
        ld (hl),a
        jp paint_tile
.ask:
        iflinked changed_as_one
        cp (iy+CLASS_TOP_BIT)
        jp z,outcome_of_all
        endif
.call:  jp 0

;   out:    IX = the byte of the room's next bit, A = that bit
next_bit:
        ld a,(bit_in_hand)
        rrca
        ld (bit_in_hand),a
        ret nc
        inc ix
        ret

;   out:    NZ if anything is remembered of the present room
;   uses:   A, BC, DE, HL
has_changes:
        call record_of_room
        ex de,hl
        ld bc,room_records
        call record_of_room.from
.byte:  or a
        sbc hl,de
        ret z                   ; the next room's starts here
        add hl,de
        ld a,(de)
        inc de
        or a
        jr z,.byte
        ret

;   out:    HL = what is remembered of the present room
;   uses:   BC
record_of_room:
        ld bc,room_records-2
.from:  ld hl,(present_room)
        ld h,0
        add hl,hl
        add hl,bc
        ld c,(hl)
        inc hl
        ld h,(hl)
        ld l,c
        ret

; For a new game. The list of writes is next, and this empties that too.
;   uses:   BC, DE, HL
forget_changes:
        ld hl,CHANGES
        ld de,CHANGES+1
        ld bc,REMEMBERED_BYTES+1
        ld (hl),0
        ldir
        ret

        assert CLASS_TILES = 3 && low TILE_MAP = 0 && low CELL_FLAGS = 0

        reserve tiles_are_changed,2 ; its top byte is 0 until one is, in this visit
        reserve first_tile,1
        reserve bit_in_hand,1
PAGES_OF_CHANGES equ (REMEMBERED_BYTES+4*MOST_WRITES+257)/256
        reserve_pages CHANGES,PAGES_OF_CHANGES
