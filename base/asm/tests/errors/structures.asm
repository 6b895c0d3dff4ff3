        struct Item
name    text 2,{"abc"}
kind    text 2
        ends
        Item {"ab"}
here+1  Item
        Item { {"a"}
        nop
