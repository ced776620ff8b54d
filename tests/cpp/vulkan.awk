# Reads vulkan_core.h. Writes a program that prints the set of each FlagBits enum, with what the header's own text
# says that it must print: the first enumerator of 0 and of each bit.
BEGIN {
    key[1] = "00000000"
    for (bit = 0; bit < 32; bit++)
        key[bit + 2] = substr("0000000", 1 + int(bit / 4)) 2 ^ (bit % 4) substr("0000000", 8 - int(bit / 4))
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
    for (i = 1; i <= 33; i++)
        if (key[i] in first)
            rows = rows "    // prints: " first[key[i]] " " key[i] "\n"
    if (rows != "") {
        if ("00000003" in first)
            print "template <> struct flagtext::describe<" type "> { static constexpr bool choice = false; };"
        body = body "    show<" type ">();\n" rows
    }
    type = ""
}
END {
    print "int main() {\n" body "}"
    exit body == ""
}
