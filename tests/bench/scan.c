#include "bench.h"

size_t scan_table(const named_value *names, const size_t *lengths, uint64_t mask, char *buffer, size_t size) {
    size_t length = 0;
    for (size_t i = 0; names[i].name; i++) {
        if (!(mask & names[i].value))
            continue;
        if (length + lengths[i] + 2 > size)
            return size;
        if (length)
            buffer[length++] = ' ';
        memcpy(buffer + length, names[i].name, lengths[i]);
        length += lengths[i];
    }
    buffer[length] = '\0';
    return length;
}
