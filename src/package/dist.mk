# The tarball and the amalgamation, included by the Makefile.
.PHONY: dist amalgamation

TARBALL := $(BUILD)/flagtext-$(VERSION).tar.gz
dist: | $(BUILD)/.
	sh src/package/dist.sh $(TARBALL)

AMALGAMATION := $(BUILD)/amalgamation
AMALGAMATED := $(addprefix $(AMALGAMATION)/,flagtext.h flagtext.c flagtext.hpp)
JOIN := src/package/join.awk
amalgamation: $(AMALGAMATED)

$(AMALGAMATION)/flagtext.h: LICENSE $(HEADERS) $(JOIN) | $(BUILD)/.
	@mkdir -p $(@D)
	{ echo '/*'; cat LICENSE; echo '*/'; awk -f $(JOIN) include/flagtext/flagtext.h $(HEADERS); } >$@

$(AMALGAMATION)/flagtext.c: $(PRIVATE_HEADERS) $(SOURCES) $(HEADERS) $(JOIN) | $(BUILD)/.
	@mkdir -p $(@D)
	{ printf '%s\n' '/* flagtext $(VERSION) in one generated file. The licence is in flagtext.h. */' \
		'#include "flagtext.h"' '#ifndef FLAGTEXT_INTERNAL' '#define FLAGTEXT_INTERNAL static' '#endif'; \
		awk -f $(JOIN) $(SOURCES); } >$@

$(AMALGAMATION)/flagtext.hpp: $(CXX_HEADERS) $(AMALGAMATION)/flagtext.h
	awk -v beside=flagtext.h -f $(JOIN) include/flagtext/flagtext.hpp >$@
