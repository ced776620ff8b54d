# The targets that install the library, included by the Makefile.
.PHONY: install install-strip uninstall

PREFIX ?= /usr/local
prefix ?= $(PREFIX)
exec_prefix ?= $(prefix)
libdir ?= $(exec_prefix)/lib
includedir ?= $(prefix)/include

INSTALL ?= install
INSTALL_DATA ?= $(INSTALL) -m 644
INSTALL_PROGRAM ?= $(INSTALL) -m 755
INSTALL_NAME_TOOL ?= install_name_tool
STRIP ?= strip

# A path that the package files cannot hold is refused before anything is built or written.
SPACE := $(subst x,,x x)
NOT_IN_PLACES := " \ $$ \# ; |
is_relative = $(filter-out /%,$(firstword $(1)/))
has_odd_space = $(word 2,x$(subst $(SPACE),,$(1))x)$(findstring $(SPACE)",$(1)")
ifneq ($(filter install install-strip uninstall,$(MAKECMDGOALS)),)
$(foreach name,DESTDIR prefix exec_prefix libdir includedir, \
	$(if $(filter ~% $$%,$(firstword $($(name)))), \
		$(error The shell left $(name)=$($(name)) unexpanded: write the path in full)) \
	$(if $(call has_odd_space,$($(name))),$(error $(name) must have no tab, newline or final space)))
$(foreach name,prefix exec_prefix libdir includedir, \
	$(if $(call is_relative,$($(name)))$(call any_of,$(NOT_IN_PLACES),$($(name))), \
		$(error $(name) must start with "/", and have none of $(NOT_IN_PLACES))))
$(if $(libdir),,$(error libdir must not be empty))
endif

LIB_DEST = $(call quote,$(DESTDIR)$(libdir))
INCLUDE_DEST = $(call quote,$(DESTDIR)$(includedir)/flagtext)
PACKAGE_FILES := pkgconfig/flagtext.pc $(addprefix cmake/flagtext/flagtext-,config.cmake config-version.cmake)

# The .pc file writes a folder inside the prefix with ${prefix}, so that the tree can move. The double quote,
# which no place may have, ties the match to the start.
from_prefix = $(subst ",,$(subst "$(prefix)/,$${prefix}/,"$(1)))
pc_escape = $(subst ',\',$(subst $(SPACE),\$(SPACE),$(1)))
pc_prefix = $(call pc_escape,$(prefix))
pc_libdir = $(call pc_escape,$(call from_prefix,$(libdir)))
pc_includedir = $(call pc_escape,$(call from_prefix,$(includedir)))
pointer_size = $(shell cat $(POINTER_SIZE))
FILL_IN = sed $(foreach name,VERSION SONAME SHARED pointer_size libdir includedir pc_prefix pc_libdir pc_includedir, \
	-e $(call quote,s|@$(name)@|$(subst &,\&,$(subst \,\\,$($(name))))|g))

install: $(LIBRARY) $(BUILD)/$(LINK_NAME)
	$(INSTALL) -d $(INCLUDE_DEST) $(LIB_DEST)/pkgconfig $(LIB_DEST)/cmake/flagtext
	$(INSTALL_DATA) $(HEADERS) $(CXX_HEADERS) $(INCLUDE_DEST)
	$(INSTALL_DATA) $(LIBRARY) $(LIB_DEST)
	$(INSTALL_PROGRAM) $(BUILD)/$(SHARED) $(LIB_DEST)
ifeq ($(SYSTEM),Darwin)
	$(INSTALL_NAME_TOOL) -id $(call quote,$(libdir)/$(SONAME)) $(LIB_DEST)/$(SHARED)
endif
	ln -sf $(SHARED) $(LIB_DEST)/$(SONAME)
	ln -sf $(SONAME) $(LIB_DEST)/$(LINK_NAME)
	for file in $(PACKAGE_FILES); do \
		$(FILL_IN) src/package/$${file##*/}.in >$(LIB_DEST)/$$file && chmod 644 $(LIB_DEST)/$$file || exit; done

install-strip: install
	$(STRIP) -S $(LIB_DEST)/libflagtext.a
	$(STRIP) $(if $(filter Darwin,$(SYSTEM)),-x) $(LIB_DEST)/$(SHARED)

uninstall:
	for file in $(notdir $(HEADERS) $(CXX_HEADERS)); do rm -f $(INCLUDE_DEST)/$$file || exit; done
	for file in libflagtext.a $(LINK_NAME) $(SONAME) $(SHARED) $(PACKAGE_FILES); do \
		rm -f $(LIB_DEST)/$$file || exit; done
	rmdir $(INCLUDE_DEST) $(LIB_DEST)/cmake/flagtext 2>/dev/null || true
