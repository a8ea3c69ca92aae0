/** An eslint rule: every module and every exported declaration has a doc comment. */

/** @param {{ type: string, value: string } | undefined} comment */
const isDoc = (comment) => comment?.type === 'Block' && comment.value.startsWith('*');

/** @type {import('eslint').Rule.RuleModule} */
export const docComments = {
  meta: {
    messages: {
      module: 'Start the module with a doc comment.',
      export: 'Give this export a doc comment of its own.',
    },
  },
  create(context) {
    const source = context.sourceCode;
    const header = source.getAllComments().find(isDoc);
    return {
      Program(program) {
        const firstLine = program.body[0]?.loc?.start.line ?? Infinity;
        if ((header?.loc?.start.line ?? Infinity) >= firstLine) {
          context.report({ loc: { line: 1, column: 0 }, messageId: 'module' });
        }
      },
      ExportNamedDeclaration(node) {
        const comments = source.getCommentsBefore(node);
        if (node.declaration && !comments.some((each) => isDoc(each) && each !== header)) {
          context.report({ node, messageId: 'export' });
        }
      },
    };
  },
};
