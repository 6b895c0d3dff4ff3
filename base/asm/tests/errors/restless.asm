        org 5
        ds later
later:
