_count = 1
        module inner
        db _count
_count: db _count
        endmodule
