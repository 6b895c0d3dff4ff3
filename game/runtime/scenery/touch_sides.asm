; A body is kept out of a solid tile or a platform, so it touches one that it is right against.
; Each of these is as `touch_under`, but for the cells along one side.

        order 320
        export touch_left,touch_right,touch_above,touch_below

touch_left:
        ld a,c
        srl a
        sub (ix+X)
        ret nc
        and 7
        ret nz
        call cells_of_body
        dec e
        ld c,1
        jp touch_cells

touch_right:
        ld a,c
        inc a
        srl a
        add a,(ix+X)
        ccf
        ret nc
        and 7
        ret nz
        call cells_of_body
        ld a,e
        add a,c
        ld e,a
        ld c,1
        jp touch_cells

touch_above:
        ld a,b
        srl a
        sub (ix+Y)
        ret nc
        and 7
        ret nz
        call cells_of_body
        dec d
        ld b,1
        jp touch_cells

touch_below:
        ld a,b
        inc a
        srl a
        add a,(ix+Y)
        cp 192
        ret nc
        and 7
        ret nz
        call cells_of_body
        ld a,d
        add a,b
        ld d,a
        ld b,1
        iflinked touch_once
        ld a,2                  ; as the search's second row, since the body's own cells have been touched
        ld (rows_to_touch),a
        jp touch_cells.rows_known
        else
        jp touch_cells
        endif
