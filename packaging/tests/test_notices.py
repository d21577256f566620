from project import LINUX, WINDOWS, ProjectTest


class NoticesTest(ProjectTest):
    def test_only_what_the_target_links_is_listed(self) -> None:
        self.depend_on("everywhere")
        self.depend_on("for-windows", table="target.'cfg(windows)'.dependencies")
        self.depend_on("for-tests", "GPL-3.0-only", table="dev-dependencies")
        self.depend_on("for-building", "GPL-3.0-only", table="build-dependencies")
        text = self.output("notices.py", LINUX)
        self.assertIn("everywhere 1.2.3-rc.1\n  Licence: MIT\n", text)
        self.assertIn("The Rust standard library", text)
        for absent in ("for-windows", "for-tests", "for-building", str(self.scratch)):
            self.assertNotIn(absent, text)
        self.assertIn("for-windows", self.output("notices.py", WINDOWS))

    def test_each_text_is_printed_once(self) -> None:
        self.depend_on(
            "one", files={"LICENSE": "Shared terms.\n", "src/x/NOTICE": "Vendored terms."}
        )
        self.depend_on(
            "two", files={"license.md": "  Shared\r\nterms.", "src/copying.rs": "fn f() {}"}
        )
        text = self.output("notices.py", LINUX)
        self.assertEqual(text.count("Shared"), 1)
        self.assertIn("Vendored terms.", text)
        self.assertIn("Zoë of two\n  Texts: [4]\n", text)
        self.assertIn(f"Text [4]\n{'=' * 80}\n\nShared terms.\n", text)
        self.assertNotIn("fn f", text)

    def test_a_crate_without_a_text_gets_its_authors_and_the_standard_terms(self) -> None:
        files = {"LICENSE": "../LICENSE", "AUTHORS": "Some people", "src/x/LICENSE": "Other terms"}
        self.depend_on("bare", "GPL-2.0-only OR BSL-1.0", files)
        text = self.output("notices.py", LINUX)
        self.assertIn("Zoë of bare", text)
        self.assertIn("Boost Software License", text)
        self.assertNotIn("../LICENSE", text)

    def test_exactly_the_crates_without_a_permissive_choice_are_refused(self) -> None:
        permissive = {
            "MIT/Apache-2.0": True,
            "(MIT OR GPL-2.0-only) AND Unicode-3.0": True,
            "MIT OR Zlib AND GPL-2.0-only": True,
            "Apache-2.0 WITH LLVM-exception": True,
            "(MIT OR Zlib) AND GPL-2.0-only": False,
            "MIT WITH Unknown-exception": False,
            "MPL-2.0": False,
            "(MIT": False,
            "MIT OR": False,
            "MIT GPL-2.0-only": False,
            "": False,
        }
        for index, licence in enumerate(permissive):
            self.depend_on(f"crate{index}", licence)
        message = self.refusal("notices.py", LINUX)
        for index, (licence, allowed) in enumerate(permissive.items()):
            self.assertEqual(f"crate{index} " not in message, allowed, licence)

    def test_fonts_that_nobody_has_described_are_refused(self) -> None:
        self.depend_on("notosans")
        self.assertIn("name tables", self.refusal("notices.py", LINUX))
