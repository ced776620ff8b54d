# Reads vulkan_core.h. Writes a program that prints the set of each FlagBits enum, with what the header's own text
# says that it must print: the first enumerator of 0, of each bit, and of each other value up to 255.
BEGIN {
    key[1] = "00000000"
    for (bit = 0; bit < 32; bit++)
        key[bit + 2] = substr("0000000", 1 + int(bit / 4)) 2 ^ (bit % 4) substr("0000000", 8 - int(bit / 4))
    keys = 33
    for (n = 3; n < 256; n++)
        if (n !~ /^(4|8|16|32|64|128)$/)
            key[++keys] = sprintf("%08X", n)
    print "#include <flagtext.hpp>\n#include <vulkan/vulkan_core.h>"
    print "template <class E> static void show() {"
    print "    for (const flagtext_member &member : flagtext::set_of<E>())"
    print "        std::printf(\"%s %08\" PRIx64 \"\\n\", member.name, member.value);\n}"
}
/^#ifdef VK_ENABLE_BETA_EXTENSIONS/, /^#endif/ { next }
/^typedef enum .*FlagBits/ { type = $3; split("", first); next }
type && $2 == "=" {
    value = $3
    sub(/,/, "", value)
    value = value == "0" ? key[1] : substr(value, 3)
    if ($3 ~ /^0/ && !(value in first))
        first[value] = $1
}
type && /^}/ {
    rows = ""
    for (i = 1; i <= keys; i++)
        if (key[i] in first)
            rows = rows "    // prints: " first[key[i]] " " tolower(key[i]) "\n"
    if (rows != "") {
        print "FLAGTEXT_IS_FLAGS(" type ");"
        body = body "    show<" type ">();\n" rows
    }
    type = ""
}
END {
    print "int main() {\n" body "}"
    exit body == ""
}
