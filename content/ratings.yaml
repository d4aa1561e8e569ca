creatures: {}
six: {}
four: {}
