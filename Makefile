# CC, CFLAGS, CPPFLAGS and LDFLAGS are yours; the flags that flagtext needs are added beside them.
# The targets that check the library are in tests/checks.mk.
CFLAGS ?= -O2 -Wall -Wextra
BUILD ?= build

PREFIX ?= /usr/local
prefix ?= $(PREFIX)
libdir ?= $(prefix)/lib
includedir ?= $(prefix)/include

version_part = $(shell sed -n 's/^.define FLAGTEXT_VERSION_$(1) //p' include/flagtext/flagtext.h)
MAJOR := $(call version_part,MAJOR)
VERSION := $(MAJOR).$(call version_part,MINOR).$(call version_part,PATCH)

SONAME := libflagtext.so.$(MAJOR)
SHARED := libflagtext.so.$(VERSION)
ifeq ($(shell uname -s),Darwin)
SONAME_FLAG = -Wl,-install_name,$(libdir)/$(SONAME)
else
SONAME_FLAG = -Wl,-soname,$(SONAME)
endif

HEADERS := $(addprefix include/flagtext/,flagtext.h collide.h mail.h)
SOURCES := $(sort $(wildcard src/*.c))
PRIVATE_HEADERS := src/internal.h src/fast.h
OBJECTS := $(SOURCES:%.c=$(BUILD)/%.o)
LIBRARY := $(BUILD)/libflagtext.a
EXAMPLES := $(patsubst %.c,$(BUILD)/%,$(wildcard examples/*.c))
COMPILE = $(CC) -std=c11 -Iinclude $(CPPFLAGS) $(CFLAGS)

.PHONY: all demo install uninstall dist amalgamation clean
.DELETE_ON_ERROR:

all: $(LIBRARY) $(BUILD)/libflagtext.so $(EXAMPLES)

$(BUILD)/src/%.o: src/%.c $(HEADERS) $(PRIVATE_HEADERS)
	@mkdir -p $(@D)
	$(COMPILE) -fPIC -c $< -o $@

$(LIBRARY): $(OBJECTS)
	rm -f $@
	$(AR) rcs $@ $^

$(BUILD)/libflagtext.so: $(OBJECTS)
	$(CC) $(CFLAGS) -shared $(SONAME_FLAG) $(LDFLAGS) $^ -o $(BUILD)/$(SHARED)
	ln -sf $(SHARED) $(BUILD)/$(SONAME)
	ln -sf $(SONAME) $@

$(BUILD)/examples/%: examples/%.c examples/tool.h $(LIBRARY)
	@mkdir -p $(@D)
	$(COMPILE) $(LDFLAGS) $< $(LIBRARY) -o $@

# Alone, the demo builds quietly, so that its output is all there is to read.
ifeq ($(MAKECMDGOALS),demo)
.SILENT:
endif
demo: $(EXAMPLES)
	@sh examples/demo.sh $(BUILD)/examples

LIB_DEST = $(DESTDIR)$(libdir)
INCLUDE_DEST = $(DESTDIR)$(includedir)/flagtext
PACKAGE_FILES := pkgconfig/flagtext.pc $(addprefix cmake/flagtext/flagtext-,config.cmake config-version.cmake)
FILL_IN = sed $(foreach name,prefix libdir includedir VERSION SONAME SHARED,-e 's|@$(name)@|$($(name))|g')

install: $(LIBRARY) $(BUILD)/libflagtext.so
	$(if $(filter ~%,$(libdir) $(includedir)),$(error The shell left "~" unexpanded: write $$HOME instead))
	install -d "$(INCLUDE_DEST)" "$(LIB_DEST)/pkgconfig" "$(LIB_DEST)/cmake/flagtext"
	install -m 644 $(HEADERS) "$(INCLUDE_DEST)"
	install -m 644 $(LIBRARY) "$(LIB_DEST)"
	install -m 755 $(BUILD)/$(SHARED) "$(LIB_DEST)"
	ln -sf $(SHARED) "$(LIB_DEST)/$(SONAME)"
	ln -sf $(SONAME) "$(LIB_DEST)/libflagtext.so"
	for file in $(PACKAGE_FILES); do \
		$(FILL_IN) src/package/$${file##*/}.in >"$(LIB_DEST)/$$file" && chmod 644 "$(LIB_DEST)/$$file" || exit; done

uninstall:
	for file in $(notdir $(HEADERS)); do rm -f "$(INCLUDE_DEST)/$$file" || exit; done
	for file in libflagtext.a libflagtext.so $(SONAME) $(SHARED) $(PACKAGE_FILES); do \
		rm -f "$(LIB_DEST)/$$file" || exit; done
	rmdir "$(INCLUDE_DEST)" "$(LIB_DEST)/cmake/flagtext" 2>/dev/null || true

DIST := flagtext-$(VERSION)
dist:
	rm -rf $(BUILD)/$(DIST) && mkdir -p $(BUILD)/$(DIST)
	cp -R include src examples tests Makefile README.md LICENSE .ci .clang-format .clang-tidy $(BUILD)/$(DIST)
	tar -czf $(BUILD)/$(DIST).tar.gz -C $(BUILD) $(DIST)
	rm -rf $(BUILD)/$(DIST)

AMALGAMATION := $(BUILD)/amalgamation
JOIN := sed -e '/^.include "/d' -e '/^.include <flagtext/d'
amalgamation: $(AMALGAMATION)/flagtext.h $(AMALGAMATION)/flagtext.c

$(AMALGAMATION)/flagtext.h: LICENSE $(HEADERS)
	@mkdir -p $(@D)
	{ echo '/*'; cat LICENSE; echo '*/'; $(JOIN) $(HEADERS); } >$@

$(AMALGAMATION)/flagtext.c: $(PRIVATE_HEADERS) $(SOURCES) $(HEADERS)
	@mkdir -p $(@D)
	{ printf '%s\n' '/* flagtext $(VERSION) in one generated file. The licence is in flagtext.h. */' \
		'#include "flagtext.h"' '#ifndef FLAGTEXT_INTERNAL' '#define FLAGTEXT_INTERNAL static' '#endif'; \
		$(JOIN) $(PRIVATE_HEADERS) $(SOURCES); } >$@

clean:
	rm -rf $(BUILD)

include tests/checks.mk
