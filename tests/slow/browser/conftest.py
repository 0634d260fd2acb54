import pytest

from support.phones import CHROMIUM, Page, chromium


@pytest.fixture(scope="module")
def browser():
    if not CHROMIUM:
        pytest.skip("no Chromium. On Debian, .ci/install-browser gets it")
    with chromium() as launched:
        yield launched


@pytest.fixture
def open_page(browser):
    pages = []

    def open_one(link, **settings):
        pages.append(Page(browser, link, **settings))
        return pages[-1]

    yield open_one
    for page in pages:
        page.context.close()
    assert [error for page in pages for error in page.errors] == []
