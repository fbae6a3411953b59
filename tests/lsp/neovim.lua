-- A designer's few minutes in Neovim, after the set-up in the docs. Prints what was seen as JSON.
local seen = {}

local function await(what, is_done)
  assert(vim.wait(60000, is_done, 10), "waited in vain for " .. what)
end

local function go_to(piece)
  vim.cmd("normal! gg")
  assert(vim.fn.search([[\V]] .. piece) > 0, piece)
end

local function has(piece)
  return function()
    return vim.fn.search([[\V]] .. piece, "nw") > 0
  end
end

dofile(arg[1])
vim.cmd.edit(vim.fn.fnameescape(arg[2]))
await("a finding", function()
  return #vim.diagnostic.get(0) > 0
end)
local finding = vim.diagnostic.get(0)[1]
seen.rule = finding.code
seen.marked = vim.api.nvim_buf_get_text(0, finding.lnum, finding.col, finding.end_lnum, finding.end_col, {})[1]

go_to("lamp-olde")
vim.lsp.buf.code_action({
  apply = true,
  filter = function(action)
    return action.title:find("a guess") ~= nil
  end,
})
await("the fix", function()
  return #vim.diagnostic.get(0) == 0
end)

go_to("lamp-old]}")
vim.lsp.buf.rename("alte-lampe")
await("the rename", has("alte-lampe:"))

go_to("B: Open")
vim.lsp.buf.definition()
await("the jump", function()
  return vim.api.nvim_get_current_line():find("card:") ~= nil
end)
seen.jumped_to = vim.api.nvim_get_current_line()

vim.lsp.buf.code_action({
  apply = true,
  filter = function(action)
    return action.title == "Swap options 2B and 2C"
  end,
})
await("the swap", has("C: Open the shutter."))

await("the figures", function()
  return #vim.lsp.codelens.get({ bufnr = 0 }) > 0
end)
vim.cmd.write()

local client = vim.lsp.get_clients()[1]
seen.encoding = client.offset_encoding
client:stop()
await("the end", function()
  return vim.lsp.get_client_by_id(client.id) == nil
end)
io.write(vim.json.encode(seen))
