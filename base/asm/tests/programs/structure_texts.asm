        org $8000
        struct Item
name    text 4, { " " }
        ends
        Item { { "ab" } }               ;= 61 62 20 20

        struct Entry
kind    byte 9
text    text 5,{"a",1+1,'!'}
blank   text 2
item    Item {
          { "z" }
        }
size    d24 $010203
        ends

        Entry                           ;= 09 61 02 21 21 21 00 00 7A 20 20 20 03 02 01
        define KIND 7
last    Entry {                         ; Each line's end does for a comma.
          KIND
          { "xy",
            0 }, ,

          { { "q" } }, $
        }                               ;= 07 78 79 00 21 21 00 00 71 20 20 20 1F 80 00
        Entry {1,2}                     ;= 01 61 02 21 21 21 00 00 7A 20 20 20 02 00 00
        db Entry,Entry.item.name,low last.size  ;= 0F 08 1F
